//Name: Jace Villanore                Date Assigned: 10/4
//Course: CSCI 2003 60357             Date Due: 10/11
//Instructor: Dr. Halvorne
//File name: DiceGame.java
//Program Description: dice game, first to 100

import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner q = new Scanner(System.in);
        int a = 0, b = 0, t = 1;
        String L = "=======================================";

        //rules
        System.out.println("Run For It! - A Dice Game");
        System.out.println("Rules");
        System.out.println("=====");
        System.out.println("1. 2 players take turns rolling 6 dice.");
        System.out.println("2. Get points if roll contains one or");
        System.out.println("more sequences.");
        System.out.println("1. Sequence must start from 1 and");
        System.out.println("not skip any numbers.");
        System.out.println("2. Get 5 points for each number");
        System.out.println("in the sequence(s).");
        System.out.println("3. Get no points if roll contains");
        System.out.println("no sequences.");
        System.out.println("4. First player to get to 100 points");
        System.out.println("wins.");
        System.out.println(L);

        while(a<100&&b<100){
            System.out.print("Player "+t+" - Press Enter to roll: ");
            q.nextLine();

            //dice
            String s="";
            for(int i=0;i<6;i++){
                s+=(int)(Math.random()*6+1)+" ";
            }
            System.out.println("Roll: "+s);

            //points
            int z=Do_It(s);
            if(t==1){a+=z;t=2;}
            else{b+=z;t=1;}
            System.out.println("Player 1 Score: "+a+"\nPlayer 2 Score: "+b+"\n"+L);
        }

        System.out.println("Player "+(3-t)+" Wins!\n"+L);
    }

    //finds the sequences
    static int Do_It(String s){
        int c=0,zz=0;
        while(s.contains("1")&&s.contains("2")){
            String w="";
            int v=1;
            while(s.contains(v+"")){
                s=s.replaceFirst(v+"","");
                w+=v++;
            }
            c++;
            zz+=w.length();
            System.out.println("Sequence "+c+": "+w);
        }
        if(c==0)System.out.println("No sequence!");
        return zz*5;
    }
}
