package yall.split;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import yall.corpus.Plurality;

/**
 * Deals whole groups to train, dev and test. All start in train. Dev and test then go through them
 * in random order, and take each that brings their count of both classes nearer to their share.
 */
final class Division {
  private static final List<Plurality> LABELS = List.of(Plurality.values());
  private static final Group NOTHING = new Group();

  record Parts(Group train, Group dev, Group test) {}

  private final Set<Group> inTrain;
  private final Group all = new Group();
  private final Group dev = new Group();
  private final Group test = new Group();
  private final boolean balance;

  private Division(List<Group> groups, boolean balance, Random random) {
    List<Group> shuffled = new ArrayList<>(groups);
    Collections.shuffle(shuffled, random);
    inTrain = new LinkedHashSet<>(shuffled);
    groups.forEach(all::addAll);
    this.balance = balance;
  }

  /** With {@code balance}, the shares are of what will be left once each part is balanced. */
  static Division of(
      List<Group> groups, double devShare, double testShare, boolean balance, Random random) {
    Division division = new Division(groups, balance, random);
    // Both get both classes before either is filled, or one could use up the small groups.
    division.start(division.test, testShare);
    division.start(division.dev, devShare);
    division.fill(division.test, testShare);
    division.fill(division.dev, devShare);
    return division;
  }

  /** Gives dev and test their shares of the commoner class's surplus, to draw matches from. */
  void shareSurplus(double devShare, double testShare) {
    addSurplus(test, testShare);
    addSurplus(dev, devShare);
  }

  Parts parts() {
    Group train = new Group();
    inTrain.forEach(train::addAll);
    return new Parts(train, dev, test);
  }

  private void addSurplus(Group part, double share) {
    Plurality commoner = Collections.max(LABELS, Comparator.comparingInt(all::count));
    long wanted = Math.round(share * all.count(commoner));
    for (Group group : List.copyOf(inTrain)) {
      int size = group.rows().size();
      if (group.count(commoner) == size
          && part.count(commoner) + size <= wanted
          && canSpare(group)) {
        move(group, part);
      }
    }
  }

  private void start(Group part, double share) {
    for (Plurality label : LABELS) {
      if (share > 0 && part.count(label) == 0) {
        List<Group> choices =
            inTrain.stream().filter(group -> group.count(label) > 0 && canSpare(group)).toList();
        choices.stream()
            .filter(group -> helps(part, group, share))
            .findFirst()
            .or(() -> choices.stream().min(Comparator.comparingInt(group -> group.rows().size())))
            .ifPresent(group -> move(group, part));
      }
    }
  }

  private void fill(Group part, double share) {
    if (share > 0) {
      for (Group group : List.copyOf(inTrain)) {
        if (helps(part, group, share) && canSpare(group)) {
          move(group, part);
        }
      }
    }
  }

  private void move(Group group, Group part) {
    inTrain.remove(group);
    part.addAll(group);
  }

  /** Whether train keeps both classes without the group. */
  private boolean canSpare(Group group) {
    return LABELS.stream()
        .allMatch(
            label -> all.count(label) > dev.count(label) + test.count(label) + group.count(label));
  }

  private boolean helps(Group part, Group group, double share) {
    return error(part, group, share) < error(part, NOTHING, share);
  }

  /** By how many examples the part would miss its share if it took the group. */
  private long error(Group part, Group group, double share) {
    long error = 0;
    for (Plurality label : LABELS) {
      int used = balance ? all.minority() : all.count(label);
      long least = Math.max(1, Math.round(share * used));
      // Balancing drops the commoner class's surplus anyway, so dev and test may each hold half.
      long most = least + (all.count(label) - used) / 2;
      int count = part.count(label) + group.count(label);
      error += Math.max(0, least - count) + Math.max(0, count - most);
    }
    return error;
  }
}
