"""What `bench/peers` and `bench/startup` are made of."""
