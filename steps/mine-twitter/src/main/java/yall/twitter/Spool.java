package yall.twitter;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/**
 * A queue of blocks in a temporary file, where shortlists wait until the speakers are known. In
 * memory they would grow with the corpus. Each block has the number of the file that it came from.
 */
final class Spool implements Closeable {
  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  record Block(int file, ByteBuffer bytes) {}

  private final FileChannel channel;
  private long added;

  Spool(Path folder) throws IOException {
    channel = FileChannel.open(folder.resolve("spool"), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
  }

  void add(Block block) throws IOException {
    ByteBuffer bytes = block.bytes();
    append(ByteBuffer.allocate(HEADER_BYTES).putInt(block.file()).putInt(bytes.remaining()).flip());
    append(bytes);
  }

  /** Takes the oldest block. There is one while {@link #taken} is less than {@link #added}. */
  Block take() throws IOException {
    ByteBuffer header = read(HEADER_BYTES);
    return new Block(header.getInt(), read(header.getInt()));
  }

  /** In bytes. */
  long added() {
    return added;
  }

  /** In bytes. */
  long taken() throws IOException {
    return channel.position();
  }

  private void append(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      added += channel.write(bytes, added);
    }
  }

  private ByteBuffer read(int size) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(size);
    IOUtils.readFully(channel, bytes);
    return bytes.flip();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
