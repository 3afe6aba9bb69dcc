// One of the two players
public class Player {
    private String name;
    private int total;
    private int turnPoints;

    public Player(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public int getTotal() {
        return total;
    }

    public int getTurnPoints() {
        return turnPoints;
    }

    public void add(int face) {
        turnPoints += face;
    }

    // move the turn points into the total
    public void bank() {
        total += turnPoints;
        turnPoints = 0;
    }

    public void bust() {
        turnPoints = 0;
    }

    public void reset() {
        total = 0;
        turnPoints = 0;
    }
}
