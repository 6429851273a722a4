package yall.corpus;

import org.jspecify.annotations.Nullable;

/**
 * One labelled "you".
 *
 * @param id stable across runs and machines
 * @param text what the model reads, with plural forms masked
 * @param start where the target begins, in Unicode code points
 * @param end where the target ends, exclusive
 * @param form the evidence for the label, such as {@code y'all} or {@code ustedes}
 * @param source the file's name and the line, as {@code name:line}
 */
public record Example(
    String id,
    String domain,
    String text,
    int start,
    int end,
    Plurality label,
    String form,
    @Nullable String speaker,
    @Nullable String state,
    String source) {}
