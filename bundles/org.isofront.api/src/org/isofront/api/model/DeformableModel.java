package org.isofront.api.model;

import org.isofront.api.Service;

/** A service that moves a front. */
public interface DeformableModel<S extends Record> extends Service<S> {
  Evolution start(Scene scene, S settings);
}
