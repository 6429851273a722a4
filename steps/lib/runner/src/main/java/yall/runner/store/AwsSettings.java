package yall.runner.store;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.SdkSystemSetting;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sts.StsClient;
import software.amazon.awssdk.services.sts.auth.StsWebIdentityTokenFileCredentialsProvider;
import yall.step.UsageException;

/**
 * The usual {@code AWS_*} variables and files. The SDK's own search for keys and a region ends at a
 * cloud's metadata address, so both are found here instead.
 */
final class AwsSettings {
  private static final Pattern ENDPOINT =
      Pattern.compile("https?://([\\w.-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?(/[\\w./-]*)?");

  private final Map<String, String> environment;
  private final ProfileFile profiles;
  private final String profile;

  AwsSettings(Map<String, String> environment) {
    // A profile that assumes a role makes the SDK build a client of its own.
    System.setProperty(SdkSystemSetting.AWS_EC2_METADATA_DISABLED.property(), "true");
    this.environment = environment;
    this.profile = variable("AWS_PROFILE").orElse("default");
    this.profiles =
        ProfileFile.aggregator()
            .addFile(
                file("AWS_SHARED_CREDENTIALS_FILE", "credentials", ProfileFile.Type.CREDENTIALS))
            .addFile(file("AWS_CONFIG_FILE", "config", ProfileFile.Type.CONFIGURATION))
            .build();
  }

  S3Client s3() {
    boolean amazon = endpoint("S3").isEmpty();
    return configured(S3Client.builder(), "S3")
        .credentialsProvider(credentials())
        .crossRegionAccessEnabled(amazon)
        // Other services may lack a host name for each bucket, chunked bodies and newer checksums.
        .forcePathStyle(!amazon)
        .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false))
        .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
        .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
        .build();
  }

  /** The service, as a message names it. */
  String service() {
    return endpoint("S3").map(URI::toString).orElse("Amazon S3");
  }

  private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> B configured(
      B builder, String service) {
    endpoint(service).ifPresent(builder::endpointOverride);
    return builder
        .region(region())
        .defaultsMode(DefaultsMode.STANDARD)
        .overrideConfiguration(c -> c.defaultProfileFile(profiles).defaultProfileName(profile))
        .httpClientBuilder(
            UrlConnectionHttpClient.builder()
                .connectionTimeout(Duration.ofSeconds(5))
                .socketTimeout(Duration.ofMinutes(1)));
  }

  private AwsCredentialsProvider credentials() {
    Optional<String> id = variable("AWS_ACCESS_KEY_ID");
    Optional<String> secret = variable("AWS_SECRET_ACCESS_KEY");
    if (id.isPresent() != secret.isPresent()) {
      throw new UsageException("Set both AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or neither.");
    }
    if (id.isPresent() && secret.isPresent()) {
      Optional<String> session = variable("AWS_SESSION_TOKEN");
      return StaticCredentialsProvider.create(
          session.isPresent()
              ? AwsSessionCredentials.create(id.get(), secret.get(), session.get())
              : AwsBasicCredentials.create(id.get(), secret.get()));
    }
    Optional<String> token = variable("AWS_WEB_IDENTITY_TOKEN_FILE");
    Optional<String> role = variable("AWS_ROLE_ARN");
    if (token.isPresent() && role.isPresent()) {
      return StsWebIdentityTokenFileCredentialsProvider.builder()
          .stsClient(
              configured(StsClient.builder(), "STS")
                  .credentialsProvider(AnonymousCredentialsProvider.create())
                  .build())
          .webIdentityTokenFile(Path.of(token.get()))
          .roleArn(role.get())
          .roleSessionName(variable("AWS_ROLE_SESSION_NAME").orElse("yall"))
          .build();
    }
    AwsCredentialsProvider fromProfile =
        ProfileCredentialsProvider.builder().profileFile(profiles).profileName(profile).build();
    try {
      fromProfile.resolveCredentials();
      return fromProfile;
    } catch (RuntimeException unusable) {
      // The SDK's message can quote the profile.
      throw new UsageException(
          "No keys for S3 were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or"
              + " AWS_WEB_IDENTITY_TOKEN_FILE and AWS_ROLE_ARN, or give the profile "
              + profile
              + " keys in ~/.aws/credentials.");
    }
  }

  private Region region() {
    return variable("AWS_REGION")
        .or(() -> variable("AWS_DEFAULT_REGION"))
        .or(() -> profiles.profile(profile).flatMap(found -> found.property("region")))
        .map(Region::of)
        .orElse(Region.US_EAST_1);
  }

  private Optional<URI> endpoint(String service) {
    Optional<String> url =
        variable("AWS_ENDPOINT_URL_" + service).or(() -> variable("AWS_ENDPOINT_URL"));
    if (url.isPresent() && !ENDPOINT.matcher(url.get()).matches()) {
      throw new UsageException(
          "AWS_ENDPOINT_URL must look like https://host:9000, with no keys or query in it.");
    }
    return url.map(URI::create);
  }

  private ProfileFile file(String variable, String usualName, ProfileFile.Type type) {
    Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
    Path file = variable(variable).map(Path::of).orElse(home.resolve(".aws").resolve(usualName));
    if (!Files.isRegularFile(file)) {
      return ProfileFile.aggregator().build();
    }
    try {
      return ProfileFile.builder().content(file).type(type).build();
    } catch (IllegalArgumentException | IllegalStateException malformed) {
      throw new UsageException(file + " cannot be read: " + malformed.getMessage());
    }
  }

  /** Stripped, because a Secret that was made from a file often ends in a newline. */
  private Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).map(String::strip).filter(v -> !v.isEmpty());
  }
}
