//******************************************************************
// Name: Fintan Oyelaran-Voss          Date Assigned: Oct 4
//
// Course: CSCI 2003 60357             Date Due: Oct 11
//
// Instructor: Dr. Halvorne
//
// File name: Die.java
//
// Program Description: Represents one six sided die.
//******************************************************************

import java.util.Random;

public class Die
{
   private Random generator = new Random();
   private int faceValue;

   //  Starts on a random side
   public Die()
   {
      roll();
   }

   //  Picks a new side
   public void roll()
   {
      faceValue = generator.nextInt (6) + 1;
   }

   public String toString()
   {
      return Integer.toString (faceValue);
   }
}
