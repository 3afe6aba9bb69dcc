// Anouk Fairweather
import java.util.Random;

// One six sided die
public class Die {
    private Random generator = new Random();
    private int sides = 6;

    public int roll() {
        return generator.nextInt(sides) + 1;
    }
}
