// Annika Thistlewood
// Keeps track of one player's points

public class Player {
    private String name;
    private int score;
    private int pending;

    public Player(String name) {
        this.name = name;
    }

    public void reset() {
        score = 0;
        pending = 0;
    }

    public void addPoints(int points) {
        pending += points;
    }

    // rolled a one
    public void bust() {
        System.out.println(name + " busts and gets nothing this turn.");
        pending = 0;
    }

    // move the turn points into the score
    public void bank() {
        System.out.println(name + " holds and banks " + pending + ".");
        score += pending;
        pending = 0;
    }

    public int getScore() {
        return score;
    }

    public int getPending() {
        return pending;
    }

    public String getName() {
        return name;
    }

    public String toString() {
        return name + " total: " + score;
    }
}
