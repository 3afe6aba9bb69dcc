// Alumna: Remedios Aizpurua Llanos
import java.util.Scanner;

public class Practica2 {
    static Scanner leer = new Scanner(System.in);
    static int yo, maquina;

    static int dado() {
        return (int) (Math.random() * (6 - 1 + 1) + 1);
    }

    // turno de la persona
    static void persona() {
        int ronda = 0;
        while (true) {
            System.out.println("1. Lanzar el dado\n2. Guardar puntos");
            if (Integer.parseInt(leer.nextLine().trim()) == 2) {
                yo += ronda;
                return;
            }
            int d = dado();
            System.out.println("Salió " + d);
            if (d == 1) {
                return;
            }
            ronda += d;
        }
    }

    // turno de la computadora
    static void computadora() {
        int ronda = 0;
        while (ronda < 20) {
            int d = dado();
            System.out.println("A la máquina le salió " + d);
            if (d == 1) {
                maquina = 0;
                return;
            }
            ronda += d;
        }
        maquina += ronda;
    }

    public static void main(String[] args) {
        do {
            yo = 0;
            maquina = 0;
            boolean meToca = Math.random() > 0.5;
            while (yo < 100 && maquina < 100) {
                if (meToca) {
                    persona();
                } else {
                    computadora();
                }
                meToca = !meToca;
                System.out.println("Jugador: " + yo + " puntos. Máquina: " + maquina + " puntos.");
            }
            System.out.println(yo >= 100 ? "¡Ganaste!" : "Perdiste, gana la máquina.");
            System.out.println("1. Jugar de nuevo\n2. Salir");
        } while (Integer.parseInt(leer.nextLine().trim()) == 1);
    }
}
