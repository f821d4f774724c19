package mancala;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;

/** Someone else on the server, who speaks the protocol with no game. */
final class Script implements WebSocket.Listener {
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final StringBuilder arriving = new StringBuilder();
    private final WebSocket socket;

    Script(int serverPort) {
        URI address = URI.create("ws://127.0.0.1:" + serverPort + "/ws");
        socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this).join();
        send("hello 2 mancala");
    }

    synchronized void send(String text) {
        socket.sendText(text, true).join();
    }

    /** The first message that holds this text. */
    String await(String part) throws Exception {
        Checks.until("the server says " + part, () -> heard.stream().anyMatch(it -> it.contains(part)));
        return heard.stream().filter(it -> it.contains(part)).findFirst().orElseThrow();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean isLast) {
        arriving.append(text);
        if (isLast) {
            heard.add(arriving.toString());
            if (arriving.toString().equals("ping")) {
                send("pong - 0");
            }
            arriving.setLength(0);
        }
        from.request(1);
        return null;
    }
}
