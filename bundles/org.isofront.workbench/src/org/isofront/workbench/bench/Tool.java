package org.isofront.workbench.bench;

/** What the left mouse button does on a slice. */
public enum Tool {
  CURSOR(
      "Cursor",
      'V',
      "Click to move the cursor. Wheel: slices or zoom. Right drag: contrast. Middle drag: pan."),
  OBJECT("Object", 'B', "Paint inside the object. On a result, this corrects it."),
  BACKGROUND("Background", 'N', "Paint on what is not the object. On a result, this corrects it."),
  ERASER("Eraser", 'E', "Rub out seeds, first shapes and corrections."),
  BUBBLE(
      "Bubble", 'U', "Click inside the object and drag outward. The front starts from the bubble."),
  POLYGON(
      "Polygon",
      'P',
      "Click the corners. Enter or a double click closes it; Shift+Enter leaves it open."),
  BOX("Box", 'X', "Drag a box from which the front starts."),
  REGION("Region", 'R', "Drag the region to which runs are confined. A click removes it.");

  private final String title;
  private final char key;
  private final String hint;

  Tool(String title, char key, String hint) {
    this.title = title;
    this.key = key;
    this.hint = hint;
  }

  public String title() {
    return title;
  }

  public char key() {
    return key;
  }

  public String hint() {
    return hint;
  }
}
