// npm run bench kills [COUNT] [SEED]
import { openCounter } from '../runtime/counter.ts';
import { killCampaign } from '../runtime/kill-campaign.ts';
import { startProduct } from '../support/product.ts';

const [kills = 1000, seed = 1] = process.argv.slice(2).map(Number).filter(Number.isInteger);

const product = await startProduct();
try {
  const { faults, ...seen } = await killCampaign(product, await openCounter(product), kills, seed);
  console.log(JSON.stringify({ kills, seed, ...seen, ...faults }));
  if (Object.values(faults).some(Boolean)) process.exitCode = 1;
} finally {
  await product.close();
}
