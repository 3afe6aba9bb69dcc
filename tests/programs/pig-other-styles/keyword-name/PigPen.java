/**
 * @author Ottoline Marsh
 */
public class PigPen {
    public static void main(String[] args) {
        System.out.print("First player's name: ");
        Hog a = new Hog(Hog.in.nextLine());
        System.out.print("Second player's name (type computer to play the computer): ");
        Hog b = new Hog(Hog.in.nextLine());
        Hog up = b;
        // keep switching
        while (up.total < 100) {
            up = (up == a) ? b : a;
            up.go();
            System.out.println(up.name + "'s total is " + up.total);
        }
        System.out.println(up.name + " wins!");
    }
}
