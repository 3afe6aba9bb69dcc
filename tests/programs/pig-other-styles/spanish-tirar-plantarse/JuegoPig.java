/*
 * Nombre: Inés Valdecantos Roa
 * Práctica: el juego del cerdo
 */
import java.util.Random;
import java.util.Scanner;

public class JuegoPig {

	static Scanner teclado = new Scanner(System.in);
	static Random azar = new Random();
	static int puntosJugador, puntosOrdenador;

	public static void main(String[] args) {
		char otra;
		do {
			partida();
			System.out.println("¿Quieres jugar otra vez? (s/n)");
			otra = teclado.next().toLowerCase().charAt(0);
		} while (otra == 's');
		System.out.println("¡Hasta luego!");
	}

	static void partida() {
		puntosJugador = 0;
		puntosOrdenador = 0;
		int turno = azar.nextInt(2); // 0 jugador, 1 ordenador
		while (puntosJugador < 100 && puntosOrdenador < 100) {
			if (turno == 0)
				turnoJugador();
			else
				turnoOrdenador();
			System.out.println("Marcador -> Tú: " + puntosJugador + " | Ordenador: " + puntosOrdenador);
			turno = 1 - turno;
		}
		if (puntosJugador >= 100)
			System.out.println("¡Enhorabuena, has ganado!");
		else
			System.out.println("Ha ganado el ordenador.");
	}

	// la primera tirada es automática
	static void turnoJugador() {
		System.out.println("\nTe toca.");
		int suma = 0;
		char opcion;
		do {
			int dado = azar.nextInt(6) + 1;
			System.out.println("Has sacado un " + dado);
			if (dado == 1) {
				System.out.println("Pierdes los puntos del turno.");
				return;
			}
			suma += dado;
			do {
				System.out.println("Llevas " + suma + ". ¿(T)irar o (P)lantarse?");
				opcion = teclado.next().toUpperCase().charAt(0);
			} while (opcion != 'T' && opcion != 'P');
		} while (opcion == 'T');
		puntosJugador += suma;
	}

	static void turnoOrdenador() {
		System.out.println("\nLe toca al ordenador.");
		int suma = 0;
		while (suma < 20) {
			int dado = azar.nextInt(6) + 1;
			System.out.println("El ordenador saca un " + dado);
			if (dado == 1)
				return;
			suma += dado;
		}
		System.out.println("El ordenador se planta con " + suma);
		puntosOrdenador += suma;
	}
}
