// WebKit runs a worker's first file again if a later one imports it, which would give two of every class. So it is empty.
import './start.ts';
