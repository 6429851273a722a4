package yall.europarl;

/** An English sentence and its translation, found at {@code source}, a file's name and a line. */
record Pair(String source, String english, String foreign) {}
