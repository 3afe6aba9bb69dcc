/*
 * Name: Tobiah Wrenfield              Date Assigned: Oct 4
 *
 * Course: CSCI 2003 60357             Date Due: Oct 11
 *
 * Instructor: Dr. Halvorne
 *
 * File name: Cup.java
 *
 * Program Description: One throw of six dice.
 */

import java.util.concurrent.ThreadLocalRandom;

public class Cup {
  private String faces = "";

  /** Throws the dice. */
  public Cup() {
    while (faces.length() < 6) {
      faces += ThreadLocalRandom.current().nextInt(1, 7);
    }
  }

  /** Removes the longest run, or gives null if there is none. */
  public String takeRun() {
    String run = "";
    for (char face = '1'; faces.indexOf(face) != -1; face++) {
      faces = new StringBuilder(faces).deleteCharAt(faces.indexOf(face)).toString();
      run += face;
    }
    return run.length() > 1 ? run : null;
  }

  @Override
  public String toString() {
    return String.join(" ", faces.split(""));
  }
}
