package dicegrade.harness;

import java.util.Map;
import java.util.TreeMap;
import java.util.prefs.AbstractPreferences;
import java.util.prefs.PreferencesFactory;

/** Preferences that last for one game, and never reach the user's own. */
public final class Preferences implements PreferencesFactory {
    private Game game;
    private Node user;
    private Node system;

    @Override
    public synchronized Node userRoot() {
        if (game != Game.current) {
            game = Game.current;
            user = new Node(null, "");
            system = new Node(null, "");
        }
        return user;
    }

    @Override
    public synchronized Node systemRoot() {
        userRoot();
        return system;
    }

    private static final class Node extends AbstractPreferences {
        private final Map<String, String> values = new TreeMap<>();

        Node(Node parent, String name) {
            super(parent, name);
        }

        @Override
        protected void putSpi(String key, String value) {
            values.put(key, value);
        }

        @Override
        protected String getSpi(String key) {
            return values.get(key);
        }

        @Override
        protected void removeSpi(String key) {
            values.remove(key);
        }

        @Override
        protected String[] keysSpi() {
            return values.keySet().toArray(new String[0]);
        }

        /** The superclass keeps the children. */
        @Override
        protected String[] childrenNamesSpi() {
            return new String[0];
        }

        @Override
        protected Node childSpi(String name) {
            return new Node(this, name);
        }

        @Override
        protected void removeNodeSpi() {}

        @Override
        protected void syncSpi() {}

        @Override
        protected void flushSpi() {}
    }
}
