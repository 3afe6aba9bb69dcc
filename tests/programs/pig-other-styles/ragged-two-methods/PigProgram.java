//Jericho Vandersloot
import java.util.*;
public class PigProgram {
        static Random r = new Random();
public static void main(String[] args) {
   Scanner in = new Scanner(System.in);
String again = "y";
            while (again.equals("y")) {
  int me = 0, cpu = 0;
        //flip
boolean myturn = r.nextBoolean();
    while (me < 100 && cpu < 100) {
              int t = 0;
  if (myturn) {
System.out.println("ur turn. score " + me);
          while (true) {
    System.out.println("r or h");
if (in.next().equals("h")) break;
                int d = roll();
      t += d;
 if (d == 1) {
t = 0;
            break;
    }
          }
me += t;
} else {
        System.out.println("cpu turn. score " + cpu);
  //cpu goes to 20
while (t < 20) {
            int d = roll();
t += d;
     if (d == 1) {
  t = 0;
break;
         }
}
    cpu += t;
            }
  myturn = !myturn;
}
      if (me >= 100) System.out.println("u win " + me + "-" + cpu);
else System.out.println("cpu wins " + cpu + "-" + me);
           System.out.println("play again y/n");
  again = in.next();
     }
          }
static int roll() {
            int d = r.nextInt(6) + 1;
  System.out.println("rolled " + d);
return d;
        }
   }
