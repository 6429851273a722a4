package yall.cli.experiment;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where these files come from when the data folder lacks them: one file, or an archive. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Download(String url, @Nullable String sha256, List<String> files) {}
