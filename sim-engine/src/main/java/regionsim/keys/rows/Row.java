package regionsim.keys.rows;

import java.util.List;
import regionsim.keys.template.PartValue;

/** The row of one sampled request. */
public interface Row {
  /** The request's ordinal. A trace gives that of its nearest known request. */
  double ordinal();

  String key();

  /** The model that it was drawn from. */
  RowModel model();

  /** The values that went into the key. No hash can be undone, so these are tried instead. */
  List<PartValue> values();

  /**
   * Whether its key may have been hashed before it was recorded, so that its values are not the
   * hash's inputs.
   */
  default boolean isRecorded() {
    return false;
  }

  /** The chance with which the row got into a trace's sample; 1 for a template's. */
  default double coverage() {
    return 1;
  }
}
