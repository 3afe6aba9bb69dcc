import java.util.Random;

public class Cube {
    private final int sides;

    public Cube(int sides) {
        this.sides = sides;
    }

    // 1 up to the number of sides
    public int shake() {
        return new Random().nextInt(sides) + 1;
    }
}
