package mancala;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import javax.net.ssl.SSLServerSocketFactory;

/** TLS in front of the game's server, on loopback, with the JVM's default key. */
final class Relay {
    private final ServerSocket listener;

    Relay(int serverPort) throws IOException {
        InetAddress loopback = InetAddress.getByName("127.0.0.1");
        listener = SSLServerSocketFactory.getDefault().createServerSocket(0, 8, loopback);
        inBackground(() -> {
            while (true) {
                Socket player = listener.accept(), server = new Socket(loopback, serverPort);
                inBackground(() -> pass(player, server));
                inBackground(() -> pass(server, player));
            }
        });
    }

    String address() {
        return "https://127.0.0.1:" + listener.getLocalPort() + "/";
    }

    private static void pass(Socket from, Socket to) throws IOException {
        try (to) {
            from.getInputStream().transferTo(to.getOutputStream());
        }
    }

    private interface Job {
        void run() throws IOException;
    }

    private static void inBackground(Job job) {
        new Thread(() -> {
            try {
                job.run();
            } catch (IOException closed) {
                // One end has gone, which is how every connection ends.
            }
        }).start();
    }
}
