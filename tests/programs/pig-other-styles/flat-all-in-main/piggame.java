//Brayden Szczepanik
import java.util.Scanner;
import java.util.Random;
public class piggame {
public static void main(String[] args) {
Scanner k=new Scanner(System.in);
Random r=new Random();
int again=1;
while(again==1){
int p=0;
int c=0;
//pick who is first
int turn=r.nextInt(2);
while(p<100&&c<100){
int t=0;
if(turn==0){
//my turn
int go=1;
while(go==1){
System.out.println("Enter 1 to roll or 0 to hold");
go=k.nextInt();
if(go==1){
int d=r.nextInt(6)+1;
System.out.println("Roll="+d);
t=t+d;
if(d==1){
t=0;
go=0;
}
}
}
p=p+t;
turn=1;
}
else{
//comp turn
int d=0;
while(t<20&&d!=1){
d=r.nextInt(6)+1;
System.out.println("Comp roll="+d);
t=t+d;
}
if(d!=1)
c=c+t;
turn=0;
}
System.out.println("Player="+p+" Comp="+c);
}
if(p>=100)
System.out.println("Player won");
else
System.out.println("Comp won");
System.out.println("Enter 1 to play again or 0 to quit");
again=k.nextInt();
}
}
}
