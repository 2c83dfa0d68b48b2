/** A small convolutional network, trained on the processor. */
@NullMarked
package org.isofront.classifier.unet;

import org.jspecify.annotations.NullMarked;
