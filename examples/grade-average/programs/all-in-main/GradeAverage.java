// Five test scores, a letter for each, and their average.

import java.util.Scanner;

public class GradeAverage {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        double sum = 0;
        for (int test = 1; test <= 5; test++) {
            System.out.println("Enter a score");
            int score = keyboard.nextInt();
            sum += score;
            System.out.println("Grade: " + "FFFFFFDCBAA".charAt(score / 10));
        }
        System.out.println("The average is " + sum / 5);
    }
}
