// Keziah Mortlake
// You have to keep count yourself, like at a real table.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class BlindPig {
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static String[] words = {"", "one", "two", "three", "four", "five", "six"};

	static int d6() {
		return (int) Math.floor(Math.random() * 6) + 1;
	}

	// the keys were explained at the start so the prompt is short
	static int me() throws IOException {
		System.out.println("Your go");
		int t = 0;
		for (;;) {
			System.out.print("> ");
			String line = br.readLine();
			if (line.equals("k")) return t;
			if (!line.equals("d")) continue;
			int n = d6();
			System.out.println(words[n]);
			if (n == 1) return 0;
			t += n;
		}
	}

	// prints the whole turn on one line
	static int opponent() {
		String log = "Opponent:";
		int t = 0;
		while (t < 20) {
			int n = d6();
			log += " " + words[n];
			if (n == 1) {
				t = 0;
				break;
			}
			t += n;
		}
		System.out.println(log);
		return t;
	}

	public static void main(String[] args) throws IOException {
		System.out.println("Type d to roll the die, or k to hold and keep your points.");
		do {
			int a = 0, b = 0;
			if (d6() > 3) b += opponent();
			while (b < 100) {
				a += me();
				if (a >= 100) break;
				b += opponent();
			}
			System.out.println(a >= 100 ? "You won" : "You lost");
			System.out.println("again? y/n");
		} while (br.readLine().equals("y"));
	}
}
