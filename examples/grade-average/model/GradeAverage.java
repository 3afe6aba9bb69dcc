// Model solution: five test scores, a letter for each, and their average.

import java.util.Scanner;

public class GradeAverage {
    static final int TESTS = 5;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int[] scores = new int[TESTS];
        for (int test = 0; test < TESTS; test++) {
            System.out.print("Score of test " + (test + 1) + ": ");
            scores[test] = keyboard.nextInt();
        }

        // The report
        for (int score : scores) {
            System.out.println(score + " earns the grade " + letter(score));
        }
        System.out.println("Average: " + average(scores));
    }

    static double average(int[] scores) {
        double sum = 0;
        for (int score : scores) {
            sum += score;
        }
        return sum / scores.length;
    }

    static char letter(int score) {
        if (score >= 90) return 'A';
        if (score >= 80) return 'B';
        if (score >= 70) return 'C';
        if (score >= 60) return 'D';
        return 'F';
    }
}
