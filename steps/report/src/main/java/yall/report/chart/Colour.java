package yall.report.chart;

/** From Okabe and Ito's palette, whose colours stay apart in the common colour blindnesses. */
public enum Colour {
  BLUE("#0072b2"),
  SKY("#56b4e9"),
  ORANGE("#e69f00"),
  GREEN("#009e73"),
  PINK("#cc79a7"),
  RED("#d55e00"),
  GREY("#8b9299");

  private final String hex;

  Colour(String hex) {
    this.hex = hex;
  }

  String hex() {
    return hex;
  }
}
