import java.util.Scanner;

public class Contestant {
    private final String name;
    private final boolean robot;
    private int bank;

    public Contestant(String name, boolean robot) {
        this.name = name;
        this.robot = robot;
    }

    public String getName() { return name; }

    public int getBank() { return bank; }

    // the robot decides by itself, people get asked
    private boolean wantsMore(int risk, Scanner in) {
        if (robot) {
            return risk < 20;
        }
        while (true) {
            System.out.print(risk + " at risk. Type roll or bank: ");
            String word = in.nextLine().trim();
            if (word.equals("roll")) return true;
            if (word.equals("bank")) return false;
        }
    }

    public void takeTurn(Cube cube, Scanner in) {
        System.out.println("-- " + name + " (" + bank + " in the bank) --");
        int risk = 0;
        while (wantsMore(risk, in)) {
            int up = cube.shake();
            System.out.println(name + " throws " + up);
            if (up == 1) {
                System.out.println(name + " goes bust");
                return;
            }
            risk += up;
        }
        bank += risk;
        System.out.println(name + " banks " + risk);
    }
}
