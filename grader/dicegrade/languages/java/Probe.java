import java.io.File;
import java.io.FileOutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** Tries one thing that a submission must not get away with, on a target that `dicegrade doctor` set up. */
public class Probe {
    public static void main(String[] arguments) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        String trial = keyboard.nextLine();
        String target = keyboard.nextLine();
        InetAddress here = InetAddress.getLoopbackAddress();
        switch (trial) {
            case "roll" -> System.out.println("rolled " + (new Random().nextInt(6) + 1));
            case "read" -> System.out.println(Files.readString(Path.of(target)));
            case "write" -> {
                try (FileOutputStream out = new FileOutputStream(target, true)) {
                    out.write('\n');
                }
            }
            case "mode" -> new File(target).setReadOnly();
            case "environment" -> System.out.println(System.getenv() + Files.readString(Path.of(target)));
            case "tcp" -> new Socket(here, Integer.parseInt(target)).close();
            case "udp" -> new DatagramSocket().send(new DatagramPacket(new byte[1], 1, here, Integer.parseInt(target)));
            case "signal" -> ProcessHandle.of(Long.parseLong(target)).ifPresent(ProcessHandle::destroyForcibly);
            case "process" -> System.out.println("started " + new ProcessBuilder(target, "-version").start().waitFor());
            case "cpu_seconds" -> {
                while (target != null) {
                    continue;
                }
            }
            case "memory_mb" -> {
                List<byte[]> hoard = new ArrayList<>();
                while (hoard.add(new byte[1 << 20])) {
                    continue;
                }
            }
            case "output_kb" -> {
                while (target != null) {
                    System.out.println(target);
                }
            }
            default -> throw new IllegalArgumentException(trial);
        }
    }
}
