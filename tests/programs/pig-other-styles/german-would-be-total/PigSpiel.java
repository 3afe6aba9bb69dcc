// Pig-Spiel
// von Jorinde Aufderheide

import java.util.Scanner;

public class PigSpiel
{
    static final int ZIEL = 100;
    static Scanner eingabe = new Scanner(System.in);

    static int wuerfeln()
    {
        return (int) Math.ceil(Math.random() * 6);
    }

    // bekommt den alten Stand und liefert den neuen
    static int zug(boolean mensch, int alt)
    {
        int neu = alt;
        System.out.println(mensch ? "Du bist dran." : "Der Rechner ist dran.");
        while (neu < ZIEL)
        {
            int augen = wuerfeln();
            if (augen == 1)
            {
                System.out.println("Eine 1 - verloren! Zurück auf " + alt + " Punkte.");
                return alt;
            }
            neu += augen;
            System.out.println("Wurf: " + augen + ", Gesamt: " + neu);
            if (neu >= ZIEL || (!mensch && neu - alt >= 20))
            {
                break;
            }
            if (mensch && !frage("Weiter würfeln?"))
            {
                break;
            }
        }
        return neu;
    }

    static boolean frage(String text)
    {
        System.out.print(text + " (j/n) ");
        return eingabe.nextLine().trim().equalsIgnoreCase("j");
    }

    public static void main(String[] args)
    {
        do
        {
            int du = 0;
            int rechner = 0;
            // Münzwurf
            boolean mensch = Math.round(Math.random()) == 1;
            while (du < ZIEL && rechner < ZIEL)
            {
                if (mensch)
                    du = zug(true, du);
                else
                    rechner = zug(false, rechner);
                mensch = !mensch;
            }
            System.out.println(du >= ZIEL ? "Du hast gewonnen!" : "Der Rechner hat gewonnen!");
        } while (frage("Noch ein Spiel?"));
    }
}
