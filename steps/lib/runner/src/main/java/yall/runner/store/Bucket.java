package yall.runner.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.ResponseBytes;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;
import yall.step.UsageException;

/** The objects under one prefix of a bucket. The SDK's failures leave here in plain words. */
final class Bucket {
  private static final Pattern LOCATION = Pattern.compile("s3://([\\w.-]{3,255})((?:/[\\w.=-]*)*)");
  private static final int PART_BYTES = 16 << 20;
  private static final int MOST_PARTS = 10_000;

  /** One state of an object. The service gives an object another ETag when its bytes change. */
  record Version(String etag, long size) {
    Version {
      etag = etag.replace("\"", "");
    }
  }

  @FunctionalInterface
  private interface Request<T> {
    T send() throws IOException;
  }

  private final S3Client s3;
  private final String service;
  private final String bucket;
  private final String prefix;

  Bucket(String location, AwsSettings settings) {
    Matcher parts = LOCATION.matcher(location);
    if (!parts.matches() || (location + "/").matches(".*/\\.\\.?/.*")) {
      // Not quoted, because a mistaken URL may hold keys.
      throw new UsageException(
          "A store on S3 is s3://bucket/prefix, written with letters, digits and . _ - = only.");
    }
    this.bucket = parts.group(1);
    this.prefix = (parts.group(2) + "/").replaceAll("/+", "/").substring(1);
    this.service = settings.service();
    this.s3 = settings.s3();
  }

  String url(String name) {
    return "s3://" + bucket + "/" + prefix + name;
  }

  Optional<byte[]> get(String name) throws IOException {
    return call(
        name,
        () -> {
          try {
            ResponseBytes<GetObjectResponse> object =
                s3.getObjectAsBytes(get -> get.bucket(bucket).key(prefix + name));
            requireWhole(name, object.response(), object.asByteArrayUnsafe().length);
            return Optional.of(object.asByteArrayUnsafe());
          } catch (NoSuchKeyException absent) {
            return Optional.empty();
          }
        });
  }

  Version download(String name, Path newFile) throws IOException {
    GetObjectResponse object =
        call(name, () -> s3.getObject(get -> get.bucket(bucket).key(prefix + name), newFile));
    requireWhole(name, object, Files.size(newFile));
    return new Version(object.eTag(), Files.size(newFile));
  }

  Optional<Version> version(String name) throws IOException {
    return call(
        name,
        () -> {
          try {
            var object = s3.headObject(head -> head.bucket(bucket).key(prefix + name));
            return Optional.of(new Version(object.eTag(), object.contentLength()));
          } catch (NoSuchKeyException absent) {
            return Optional.empty();
          }
        });
  }

  void put(String name, byte[] content) throws IOException {
    call(name, () -> put(name, RequestBody.fromBytes(content), always -> {}));
  }

  /**
   * Writes an object only if it still has the version that was seen, or is still absent. A service
   * without conditional writes always writes it.
   *
   * @return the new version, or empty if another writer came first
   */
  Optional<Version> putIfStill(Optional<Version> seen, String name, byte[] content)
      throws IOException {
    Consumer<PutObjectRequest.Builder> condition =
        put ->
            seen.ifPresentOrElse(
                v -> put.ifMatch('"' + v.etag() + '"'), () -> put.ifNoneMatch("*"));
    return call(
        name,
        () -> {
          try {
            return Optional.of(put(name, RequestBody.fromBytes(content), condition));
          } catch (S3Exception refused) {
            return switch (refused.statusCode()) {
              case 404, 409, 412 -> Optional.empty();
              case 501 -> Optional.of(put(name, RequestBody.fromBytes(content), always -> {}));
              default -> throw refused;
            };
          }
        });
  }

  Version upload(String name, Path file) throws IOException {
    long size = Files.size(file);
    return call(
        name,
        () ->
            size <= PART_BYTES
                ? put(name, RequestBody.fromFile(file), always -> {})
                : uploadInParts(prefix + name, file, size));
  }

  /** Every object in a folder and below it, by its path there. */
  SortedMap<String, Version> objects(String folder) throws IOException {
    String start = prefix + (folder.isEmpty() ? "" : folder + "/");
    return call(
        folder,
        () -> {
          SortedMap<String, Version> objects = new TreeMap<>();
          for (S3Object object :
              s3.listObjectsV2Paginator(list -> list.bucket(bucket).prefix(start)).contents()) {
            if (!object.key().endsWith("/")) {
              objects.put(
                  object.key().substring(start.length()),
                  new Version(object.eTag(), object.size()));
            }
          }
          return objects;
        });
  }

  void delete(String name) throws IOException {
    call(name, () -> s3.deleteObject(delete -> delete.bucket(bucket).key(prefix + name)));
  }

  private Version put(String name, RequestBody body, Consumer<PutObjectRequest.Builder> condition) {
    String etag =
        s3.putObject(put -> condition.accept(put.bucket(bucket).key(prefix + name)), body).eTag();
    return new Version(etag, body.optionalContentLength().orElseThrow());
  }

  private Version uploadInParts(String key, Path file, long size) throws IOException {
    long partBytes = Math.max(PART_BYTES, size / MOST_PARTS + 1);
    String id = s3.createMultipartUpload(start -> start.bucket(bucket).key(key)).uploadId();
    try (var in = Files.newInputStream(file)) {
      List<CompletedPart> parts = new ArrayList<>();
      for (long left = size; left > 0; left -= partBytes) {
        int number = parts.size() + 1;
        byte[] bytes = IOUtils.toByteArray(in, Math.min(left, partBytes));
        String etag =
            s3.uploadPart(
                    part -> part.bucket(bucket).key(key).uploadId(id).partNumber(number),
                    RequestBody.fromBytes(bytes))
                .eTag();
        parts.add(CompletedPart.builder().partNumber(number).eTag(etag).build());
      }
      String etag =
          s3.completeMultipartUpload(
                  end ->
                      end.bucket(bucket).key(key).uploadId(id).multipartUpload(u -> u.parts(parts)))
              .eTag();
      return new Version(etag, size);
    } catch (IOException | SdkException failure) {
      try {
        s3.abortMultipartUpload(abort -> abort.bucket(bucket).key(key).uploadId(id));
      } catch (SdkException partsStay) {
        failure.addSuppressed(partsStay);
      }
      throw failure;
    }
  }

  /** The JDK's HTTP client can take a broken connection for the end of the body. */
  private void requireWhole(String name, GetObjectResponse object, long received)
      throws IOException {
    if (object.contentLength() != null && object.contentLength() != received) {
      throw new IOException("The download of " + url(name) + " broke off.");
    }
  }

  private <T> T call(String name, Request<T> request) throws IOException {
    try {
      return request.send();
    } catch (AwsServiceException refusal) {
      // Only the code is passed on: the service's own words can quote a key or a token.
      String code =
          refusal.awsErrorDetails() == null ? null : refusal.awsErrorDetails().errorCode();
      String answer = (refusal.statusCode() + " " + (code == null ? "" : code)).strip();
      if ("NoSuchBucket".equals(code)) {
        throw new UsageException(
            "%s has no bucket %s. Create it, or correct the store's name."
                .formatted(service, bucket));
      }
      if (refusal.statusCode() >= 500
          || refusal.isThrottlingException()
          || refusal instanceof NoSuchKeyException
          || "RequestTimeout".equals(code)) {
        throw new IOException("%s answered %s for %s.".formatted(service, answer, url(name)));
      }
      throw new UsageException(
          "%s refused %s (%s). Check the keys, their rights on the bucket, AWS_REGION and AWS_ENDPOINT_URL."
              .formatted(service, url(name), answer));
    } catch (SdkException failure) {
      Throwable cause = failure;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      // An argument that Java rejects, such as a header, is quoted in its message.
      String why = cause instanceof IOException ? cause.toString() : cause.getClass().getName();
      throw new IOException(
          "Cannot reach %s for %s (%s). Check AWS_ENDPOINT_URL and the network."
              .formatted(service, url(name), why));
    }
  }
}
