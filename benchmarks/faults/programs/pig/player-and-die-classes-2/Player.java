// Anouk Fairweather

// Keeps track of the points for one player
public class Player {
    private String name;
    private int banked;
    private int pending;

    public Player(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public int getBanked() {
        return banked;
    }

    public int getPending() {
        return pending;
    }

    public void addRoll(int value) {
        pending += value;
    }

    // rolled a one
    public void bust() {
        pending = 0;
    }

    public void hold() {
        banked += pending;
        pending = 0;
    }

    public boolean hasWon() {
        return banked >= 100;
    }
}
