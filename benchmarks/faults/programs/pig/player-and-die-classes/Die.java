import java.util.Random;

// A normal six sided die
public class Die {
    private Random random = new Random();

    public int roll() {
        return random.nextInt(1, 7);
    }
}
