import { serve } from '../../workers/serve.ts';
import { jobs } from './jobs.ts';

serve(jobs);
