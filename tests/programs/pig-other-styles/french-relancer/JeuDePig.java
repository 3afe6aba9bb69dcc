/* Jeu de Pig
   Par Gaspard Villeroche */
import java.util.Scanner;

public class JeuDePig {
    static Scanner sc = new Scanner(System.in);
    static String[] noms = {"", "Ordi"};

    static int lancer() {
        return (int) (Math.random() * 60) % 6 + 1;
    }

    // joue un tour et retourne le gain
    static int tour(int j) {
        int cumul = 0;
        System.out.println("== Au tour de " + noms[j] + " ==");
        while (true) {
            int de = lancer();
            System.out.println("Le dé tombe sur " + de);
            if (de == 1) {
                System.out.println("Cochon ! Tout est perdu pour ce tour.");
                return 0;
            }
            cumul = cumul + de;
            if (j == 1 && cumul >= 20) {
                return cumul;
            }
            if (j == 0) {
                System.out.println("Cumul : " + cumul + ". On relance ? (o/n)");
                if (sc.nextLine().equalsIgnoreCase("n")) {
                    return cumul;
                }
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("Quel est ton prénom ?");
        noms[0] = sc.nextLine();
        do {
            int[] score = {0, 0};
            int j = lancer() % 2; // pair ou impair pour commencer
            int gagnant = -1;
            while (gagnant < 0) {
                score[j] += tour(j);
                System.out.println(noms[j] + " a " + score[j] + " points.");
                if (score[j] >= 100) {
                    gagnant = j;
                }
                j = 1 - j;
            }
            System.out.println(noms[gagnant] + " gagne la partie !");
            System.out.println("Une autre partie ? (o/n)");
        } while (sc.nextLine().equalsIgnoreCase("o"));
    }
}
