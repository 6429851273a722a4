package yall.model;

/** libtorch's scalar types, by its own numbers. DJL's {@code DataType} has no usable bfloat16. */
enum Type {
  LONG(4),
  FLOAT(6),
  BFLOAT16(15);

  final long number;

  Type(long number) {
    this.number = number;
  }

  static Type of(Precision precision) {
    return precision == Precision.BF16 ? BFLOAT16 : FLOAT;
  }
}
