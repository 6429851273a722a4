package yall.runner.record;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One node of the graph: a step with its options and inputs.
 *
 * @param name unique in its run; lower-case letters, digits and hyphens
 * @param options every option that is not an input, settled, by its flag without the dashes
 * @param cell for {@code finetune} and {@code evaluate}, the place in the accuracy matrix
 */
public record Task(
    String name,
    String step,
    Map<String, String> options,
    List<Input> inputs,
    @Nullable Cell cell) {}
