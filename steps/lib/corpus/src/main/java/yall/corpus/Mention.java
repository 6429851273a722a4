package yall.corpus;

/**
 * A second-person pronoun as it stands in a text, from {@code start} to {@code end} in chars.
 *
 * @param form its name in the list of plural forms, or "you" if it is none of them
 * @param mask what standard English has in its place: "you", "your" or "yours", in the writer's
 *     case
 * @param isLookalike whether it only looks like a plural form, as in "miss you all day"
 */
public record Mention(int start, int end, String form, String mask, boolean isLookalike) {

  public boolean isPluralForm() {
    return !form.equals(PluralForms.YOU);
  }

  /** Whether it is a plural's possessive, such as "y'all's", which leaves no "you" when masked. */
  public boolean isPossessive() {
    return !mask.equalsIgnoreCase(PluralForms.YOU);
  }
}
