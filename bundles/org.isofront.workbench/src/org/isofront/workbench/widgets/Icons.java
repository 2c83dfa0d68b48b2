package org.isofront.workbench.widgets;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.osgi.framework.FrameworkUtil;

/** The drawings in the folder {@code icons}. They are SVG, so they are sharp at any scale. */
public final class Icons {
  private Icons() {}

  public static ImageDescriptor descriptor(String name) {
    return ImageDescriptor.createFromURL(
        FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg"));
  }

  /** Returns a shared image, which must not be disposed. */
  public static org.eclipse.swt.graphics.Image image(String name) {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = "isofront." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor(name));
    }
    return registry.get(key);
  }
}
