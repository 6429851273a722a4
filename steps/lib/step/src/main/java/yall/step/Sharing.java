package yall.step;

/** A step whose tasks have work in common. */
public interface Sharing extends Step {

  /** Called before {@link #run}, if there is a memo. */
  void shareWorkThrough(Memo memo);
}
