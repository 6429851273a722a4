package yall.cli.cluster.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import yall.step.Json;

/** Compressed JSON, in characters that mean nothing to Argo, Kubernetes or a shell. */
public final class Packed {
  private Packed() {}

  public static String text(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(Json.MAPPER.writeValueAsBytes(value));
    }
    return Base64.getUrlEncoder().encodeToString(bytes.toByteArray());
  }

  public static <T> T parse(String text, Class<T> type) throws IOException {
    byte[] bytes = Base64.getUrlDecoder().decode(text);
    return Json.MAPPER.readValue(new GZIPInputStream(new ByteArrayInputStream(bytes)), type);
  }
}
