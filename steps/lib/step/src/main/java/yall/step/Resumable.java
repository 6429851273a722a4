package yall.step;

/** A step that runs long enough to be worth resuming. A resumed run gives the same bytes. */
public interface Resumable extends Step {

  /** Called before {@link #run}. */
  void keepUnfinishedWorkIn(Savepoints savepoints);
}
