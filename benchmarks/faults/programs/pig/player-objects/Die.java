// Annika Thistlewood
// A normal six sided die

import java.util.Random;

public class Die {
    private Random random = new Random();

    // gives a number from 1 to 6
    public int roll() {
        return 1 + random.nextInt(6);
    }
}
