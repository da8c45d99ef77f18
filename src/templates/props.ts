import type { PageProps } from 'gatsby';
import type { Found } from '../lib/found';

export type TemplateProps<Query> = PageProps<Found<Query>>;
