// Puts ONNX Runtime inside the package, where the programs in dist/ find it. As a dependency, its
// install script would fetch CUDA from NuGet on every Linux x64 machine, and fail where it cannot.
// The copy requires onnxruntime-common, which is therefore one of Sayso's dependencies.
import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DIST, PACKAGE_ROOT } from '../runtime/home.ts';

const FOLDER = 'node_modules/onnxruntime-node';
const WANTED = [
  'package.json',
  'dist/*.js',
  'bin/*/{darwin,linux}/*/{onnxruntime_binding.node,libonnxruntime.so.1,libonnxruntime.1.dylib}',
];

for (const file of globSync(WANTED, { cwd: path.join(PACKAGE_ROOT, FOLDER) })) {
  cpSync(path.join(PACKAGE_ROOT, FOLDER, file), path.join(DIST, FOLDER, file));
}

// Its licence must go with every copy, and its package has no file for it.
const mit = readFileSync(path.join(PACKAGE_ROOT, 'LICENSE'), 'utf8');
const notice = mit.replace(/^Copyright .*/m, 'Copyright (c) Microsoft Corporation');
writeFileSync(path.join(DIST, FOLDER, 'LICENSE'), notice);
