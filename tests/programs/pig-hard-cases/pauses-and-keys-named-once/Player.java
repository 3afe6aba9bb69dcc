public class Player
{
    String name;
    boolean isHuman;
    int score;
    public Player(String name, boolean isHuman)
    {
        this.name = name;
        this.isHuman = isHuman;
    }
}
