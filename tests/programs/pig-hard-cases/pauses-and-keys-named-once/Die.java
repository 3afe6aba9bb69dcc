import java.util.Random;
public class Die
{
    static Random random = new Random();
    private int value;

    // Throws the die once
    public int roll()
    {
        value = (int) (Math.random() * 6) + 1;
        return value;
    }
}
