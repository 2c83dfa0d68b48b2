package org.isofront.classifier.unet;

import org.isofront.contract.ServiceContract;

class UNetContractTest extends ServiceContract<UNet.Settings> {
  UNetContractTest() {
    super(new UNet());
  }
}
