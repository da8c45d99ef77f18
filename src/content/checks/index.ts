import type { Survey } from '../survey';
import { checkClaims, checkPagelessAddresses, checkRedirectLoops } from './claims';
import { checkForms } from './forms';
import { checkLinks } from './links';
import { pruneNavigation } from './navigation';
import { checkNearDuplicates } from './near-duplicates';
import { checkReferences } from './references';
import { createLinkTester } from './targets';
import { checkTitles } from './titles';

/** The checks that need more than one file. Each adds to the survey's diagnostics. */
export function checkAcrossFiles(survey: Survey) {
  const testLink = createLinkTester(survey);
  checkClaims(survey);
  checkPagelessAddresses(survey);
  checkRedirectLoops(survey);
  checkLinks(survey, testLink);
  pruneNavigation(survey, testLink);
  checkReferences(survey);
  checkForms(survey);
  checkTitles(survey.pages);
  checkNearDuplicates(survey.pages);
}
