// Auteur : Maëlle Trouvain
import java.util.Random;
import java.util.Scanner;

public class JeuPig {
    static Scanner clavier = new Scanner(System.in);
    static Random hasard = new Random();

    // renvoie les points du tour
    public static int tourJoueur() {
        int points = 0;
        System.out.print("Lancer (l) ou garder (g) ? ");
        while (clavier.nextLine().equals("l")) {
            int de = hasard.nextInt(6) + 1;
            System.out.println("Vous avez fait " + de);
            if (de == 1) {
                System.out.println("Perdu pour ce tour !");
                return 0;
            }
            points += de;
            System.out.print(points + " en jeu. Lancer (l) ou garder (g) ? ");
        }
        return points;
    }

    // l'ordinateur vise 20
    public static int tourOrdi() {
        int points = 0;
        while (points < 20) {
            int de = hasard.nextInt(6) + 1;
            System.out.println("L'ordinateur a fait " + de);
            if (de == 1) {
                return 0;
            }
            points += de;
        }
        return points;
    }

    public static void main(String[] args) {
        String encore = "oui";
        while (encore.equals("oui")) {
            int joueur = 0, ordi = 0, manche = 1;
            while (joueur < 100 && ordi < 100) {
                System.out.println("--- Manche " + manche++ + " ---");
                joueur += tourJoueur();
                System.out.println("Votre score : " + joueur);
                ordi += tourOrdi();
                System.out.println("Score de l'ordinateur : " + ordi);
            }
            if (joueur >= 100) {
                System.out.println("Bravo, vous avez gagné !");
            } else {
                System.out.println("L'ordinateur a gagné.");
            }
            System.out.print("Rejouer ? (oui/non) ");
            encore = clavier.nextLine();
        }
    }
}
